FROM python:3.11.14-slim-bookworm AS base

FROM base AS build
WORKDIR /build
# Wheels alone: the base has no compiler.
RUN python -m venv /build/installer && /build/installer/bin/pip install --quiet --only-binary :all: uv==0.13.15
RUN python -m venv --without-pip /opt/meadhall
# The running containers are read-only, so they cannot compile for themselves.
ENV UV_COMPILE_BYTECODE=1
COPY requirements.txt ./
RUN /build/installer/bin/uv pip install --quiet --python /opt/meadhall/bin/python --only-binary :all: -r requirements.txt
COPY . ./
RUN /build/installer/bin/uv pip install --quiet --python /opt/meadhall/bin/python --only-binary :all: --no-binary meadhall --no-deps .
# The last command loads every game, so that a broken one fails the build and not each service.
RUN for game in games/*/ games/*.whl; do [ ! -e "$game" ] || /build/installer/bin/uv pip install --quiet --python /opt/meadhall/bin/python -c requirements.txt "./$game" || exit 1; done && /opt/meadhall/bin/meadhall openapi > /dev/null

FROM base
COPY --from=build /opt/meadhall /opt/meadhall
ENV PATH=/opt/meadhall/bin:$PATH
RUN useradd --uid 10001 --user-group --no-create-home meadhall
USER 10001:10001
EXPOSE 8000
CMD ["meadhall", "--help"]
