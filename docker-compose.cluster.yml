# A Redis Cluster of three masters in place of the one Redis. Choose it before the first start, in .env:
#   COMPOSE_FILE=docker-compose.yml:docker-compose.cluster.yml

x-clustered: &clustered
  environment: &environment
    MEADHALL_REDIS_CLUSTER: "on"
    MEADHALL_REDIS_URL: redis://:{password}@redis-cluster:6379/0

x-master: &master
  command:
    - sh
    - /etc/meadhall/redis/start.sh
    - /etc/meadhall/redis/durable.conf
    - --requirepass
    - ${REDIS_PASSWORD}
    - --maxmemory
    - ${REDIS_MEMORY:-2gb}
    - --cluster-enabled
    - "yes"
    # While one master is away, the matches of the others go on.
    - --cluster-require-full-coverage
    - "no"

services:
  # Masters remember each other by address, so theirs are fixed.
  redis:
    <<: *master
    networks:
      stores: {ipv4_address: "${STORES_NETWORK:-10.213}.0.11", aliases: [redis-cluster]}

  redis-2:
    <<: *master
    extends: {file: docker-compose.yml, service: redis}
    volumes: ["redis-2:/data"]
    networks:
      stores: {ipv4_address: "${STORES_NETWORK:-10.213}.0.12", aliases: [redis-cluster]}

  redis-3:
    <<: *master
    extends: {file: docker-compose.yml, service: redis}
    volumes: ["redis-3:/data"]
    networks:
      stores: {ipv4_address: "${STORES_NETWORK:-10.213}.0.13", aliases: [redis-cluster]}

  redis-cluster-setup:
    extends: {file: docker-compose.yml, service: broker}
    restart: "no"
    healthcheck: !override {disable: true}
    command:
      - sh
      - /etc/meadhall/redis/form-cluster.sh
      - ${STORES_NETWORK:-10.213}.0.11
      - ${STORES_NETWORK:-10.213}.0.12
      - ${STORES_NETWORK:-10.213}.0.13
    depends_on:
      redis: {condition: service_healthy}
      redis-2: {condition: service_healthy}
      redis-3: {condition: service_healthy}

  admin:
    environment: *environment
    command:
      [meadhall, admin, metrics, --disk, /disks/redis, --disk, /disks/redis-2, --disk, /disks/redis-3,
       --disk, /disks/postgres]
    volumes: ["redis-2:/disks/redis-2:ro", "redis-3:/disks/redis-3:ro"]
    # `up --wait` takes a container that has ended for a failure, unless something waits for its end.
    depends_on:
      redis-cluster-setup: {condition: service_completed_successfully}

  restore:
    environment: *environment
    entrypoint:
      - meadhall
      - backup
      - restore
      - --volumes=/volumes
      - --owner=999:999
      - --master=${STORES_NETWORK:-10.213}.0.11
      - --master=${STORES_NETWORK:-10.213}.0.12
      - --master=${STORES_NETWORK:-10.213}.0.13
    volumes: ["redis-2:/volumes/redis-2", "redis-3:/volumes/redis-3"]

  backup: *clustered
  site: *clustered
  matchmaking: *clustered
  rules-king-and-assassins: *clustered
  rules-obscura-tempora: *clustered
  rules-orc-pour-les-braves: *clustered
  rules-through-the-ages: *clustered
  rules-walhalla: *clustered
  rules-others: *clustered
  stats: *clustered
  worker-timers: *clustered
  worker-bots: *clustered
  worker-tallies: *clustered
  worker-webhooks: *clustered
  worker-reviews: *clustered

networks:
  stores:
    ipam:
      config:
        - subnet: ${STORES_NETWORK:-10.213}.0.0/16
          ip_range: ${STORES_NETWORK:-10.213}.128.0/17

volumes:
  redis-2:
  redis-3:
