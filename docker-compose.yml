# meadhall in production. `make up` writes the secrets to .env and starts it; docs/operations.md is the manual.
# Any MEADHALL_* setting of your own goes in settings.env.
name: meadhall

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local
    options: {max-size: 50m, max-file: "5"}

# These would win over settings.env, so defaults that it may replace are in deploy/defaults/.
x-environment: &environment
  MEADHALL_SECRET_KEYS: ${SECRET_KEYS:?is not set; `make up` writes it to .env}
  MEADHALL_HOST: 0.0.0.0
  MEADHALL_PORT: "8000"
  MEADHALL_METRICS_PORT: "8000"

x-with-database: &with-database
  env_file: [deploy/defaults/services.env, deploy/defaults/database.env, {path: settings.env, required: false}]

x-with-backups: &with-backups
  scale: 1
  env_file:
    - deploy/defaults/services.env
    - deploy/defaults/database.env
    - deploy/defaults/backup.env
    - {path: settings.env, required: false}

x-health-timing: &health-timing
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 2m

x-open-files: &open-files
  nofile: {soft: 65536, hard: 65536}

# No process needs another to be up first: each waits for the stores by itself.
x-meadhall: &meadhall
  <<: *service
  image: meadhall:${IMAGE_TAG:-local}
  pull_policy: never
  scale: ${REPLICAS:-1}
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  ulimits: *open-files
  stop_grace_period: 30s
  networks: [default, stores]
  env_file: [deploy/defaults/services.env, {path: settings.env, required: false}]
  environment: *environment
  healthcheck:
    <<: *health-timing
    test:
      - CMD
      - python
      - -ISc
      - |
        import os, socket
        server = socket.create_connection((os.environ["MEADHALL_HOST"], 8000), 4)
        server.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        raise SystemExit(server.makefile("rb").read()[9:12] != b"200")

x-redis: &redis
  <<: *service
  image: redis:8.8.0
  networks: [stores]
  ulimits: *open-files
  environment:
    REDISCLI_AUTH: ${REDIS_PASSWORD:?is not set; `make up` writes it to .env}
  healthcheck:
    <<: *health-timing
    test: [CMD, redis-cli, -e, ping]

services:
  nginx:
    <<: *service
    image: nginx:1.31.1-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -c, /etc/meadhall/nginx/nginx.conf]
    stop_signal: SIGQUIT
    read_only: true
    tmpfs: ["/run/nginx:mode=1777"]
    cap_drop: [ALL]
    ulimits: *open-files
    sysctls: {net.ipv4.tcp_keepalive_time: 5, net.ipv4.tcp_keepalive_intvl: 2, net.ipv4.tcp_keepalive_probes: 3}
    volumes: ["./deploy/nginx:/etc/meadhall/nginx:ro"]
    ports:
      - ${PORT:-8000}:8080
      - 127.0.0.1:${GRAFANA_PORT:-8001}:8081
    healthcheck:
      <<: *health-timing
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8082/healthz"]

  site:
    <<: *meadhall
    build: {context: ., dockerfile: deploy/Dockerfile}
    command: [meadhall, run, site]

  matchmaking:
    <<: *meadhall
    command: [meadhall, run, matchmaking]

  rules-king-and-assassins: &rules
    <<: *meadhall
    command: [meadhall, run, rules]
    environment: {<<: *environment, MEADHALL_GAMES: king-and-assassins}

  rules-obscura-tempora:
    <<: *rules
    environment: {<<: *environment, MEADHALL_GAMES: obscura-tempora}

  rules-orc-pour-les-braves:
    <<: *rules
    environment: {<<: *environment, MEADHALL_GAMES: orc-pour-les-braves}

  rules-through-the-ages:
    <<: *rules
    environment: {<<: *environment, MEADHALL_GAMES: through-the-ages}

  rules-walhalla:
    <<: *rules
    environment: {<<: *environment, MEADHALL_GAMES: walhalla}

  # Whatever is in games/.
  rules-others:
    <<: *rules
    environment: {<<: *environment, MEADHALL_OTHER_GAMES_ONLY: "on"}

  stats:
    <<: [*with-database, *meadhall]
    command: [meadhall, run, stats]

  worker-timers:
    <<: *meadhall
    command: [meadhall, work, timers]

  worker-bots:
    <<: *meadhall
    command: [meadhall, work, bots]

  worker-tallies:
    <<: *meadhall
    command: [meadhall, work, tallies]

  worker-webhooks:
    <<: *meadhall
    command: [meadhall, work, webhooks]

  worker-reviews:
    <<: *meadhall
    command: [meadhall, work, reviews]

  # Measures the stores for Prometheus, and is where `meadhall admin` is run. It mounts them only to see the free space.
  admin:
    <<: *meadhall
    scale: 1
    command: [meadhall, admin, metrics, --disk, /disks/redis, --disk, /disks/postgres]
    volumes: ["redis:/disks/redis:ro", "postgres:/disks/postgres:ro"]

  backup:
    <<: [*with-backups, *meadhall]
    profiles: [backup]
    command: [meadhall, backup, schedule]

  # `docker compose run --rm restore`. It is root, to write Redis's files and give them to the user of Redis's image.
  restore:
    <<: [*with-backups, *meadhall]
    profiles: [restore]
    restart: "no"
    healthcheck: {disable: true}
    user: "0:0"
    cap_add: [CHOWN, DAC_OVERRIDE]
    entrypoint: [meadhall, backup, restore, --volumes, /volumes, --owner, "999:999"]
    volumes: ["redis:/volumes/redis"]
    depends_on:
      postgres: {condition: service_healthy}

  redis:
    <<: *redis
    command:
      - sh
      - /etc/meadhall/redis/start.sh
      - /etc/meadhall/redis/durable.conf
      - --requirepass
      - ${REDIS_PASSWORD}
      - --maxmemory
      - ${REDIS_MEMORY:-2gb}
    stop_grace_period: 1m
    volumes: ["./deploy/redis:/etc/meadhall/redis:ro", "redis:/data"]

  # Celery's queues. Whatever is in them is also due in `redis`, so nothing here is kept.
  broker:
    <<: *redis
    command: [redis-server, /etc/meadhall/redis/broker.conf, --requirepass, "${REDIS_PASSWORD}"]
    volumes: ["./deploy/redis:/etc/meadhall/redis:ro"]
    tmpfs: [/data]

  postgres:
    <<: *service
    image: postgres:18.6
    networks: [stores]
    shm_size: 256m
    stop_grace_period: 1m
    environment:
      POSTGRES_USER: meadhall
      POSTGRES_DB: meadhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?is not set; `make up` writes it to .env}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      <<: *health-timing
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, meadhall]

  prometheus:
    <<: *service
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/meadhall/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.size=2GB
    volumes: ["./deploy/prometheus:/etc/meadhall/prometheus:ro", "prometheus:/prometheus"]
    healthcheck:
      <<: *health-timing
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:9090/-/healthy"]

  grafana:
    <<: *service
    profiles: [monitoring]
    image: grafana/grafana:12.1.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?is not set; `make up` writes it to .env}
      GF_PATHS_PROVISIONING: /etc/meadhall/grafana/provisioning
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/meadhall/grafana/dashboards/meadhall.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes: ["./deploy/grafana:/etc/meadhall/grafana:ro", "grafana:/var/lib/grafana"]
    healthcheck:
      <<: *health-timing
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:3000/api/health"]

networks:
  stores:
    internal: true

volumes:
  redis:
  postgres:
  prometheus:
  grafana:
