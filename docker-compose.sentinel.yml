# Automatic failover: three Redis nodes, two brokers, and three Sentinels that watch both. In .env:
#   COMPOSE_FILE=docker-compose.yml:docker-compose.sentinel.yml

x-following: &following
  environment:
    MEADHALL_REDIS_URL: redis+sentinel://:{password}@sentinel,sentinel-2,sentinel-3/store/0
    MEADHALL_BROKER_URL: redis+sentinel://:{password}@sentinel,sentinel-2,sentinel-3/broker/0
    MEADHALL_WAIT_FOR_REPLICAS: "1"

# Sentinels remember nodes by address, so theirs are fixed. A name would vanish with its container.
x-addresses:
  - &redis ${STORES_NETWORK:-10.213}.0.11
  - &redis-2 ${STORES_NETWORK:-10.213}.0.12
  - &redis-3 ${STORES_NETWORK:-10.213}.0.13
  - &broker ${STORES_NETWORK:-10.213}.0.21
  - &broker-2 ${STORES_NETWORK:-10.213}.0.22
  - &sentinel ${STORES_NETWORK:-10.213}.0.31
  - &sentinel-2 ${STORES_NETWORK:-10.213}.0.32
  - &sentinel-3 ${STORES_NETWORK:-10.213}.0.33

x-sentinels: &sentinels
  SENTINELS: ${STORES_NETWORK:-10.213}.0.31 ${STORES_NETWORK:-10.213}.0.32 ${STORES_NETWORK:-10.213}.0.33

x-store-nodes: &store-nodes
  <<: *sentinels
  NODES: ${STORES_NETWORK:-10.213}.0.11 ${STORES_NETWORK:-10.213}.0.12 ${STORES_NETWORK:-10.213}.0.13

x-broker-nodes: &broker-nodes
  <<: *sentinels
  NODES: ${STORES_NETWORK:-10.213}.0.21 ${STORES_NETWORK:-10.213}.0.22

x-watched: &watched
  <<: *sentinels
  STORE: *redis
  BROKER: *broker

x-store-node: &store-node
  command:
    - sh
    - /etc/meadhall/redis/start-node.sh
    - store
    - /etc/meadhall/redis/replicated.conf
    - --requirepass
    - ${REDIS_PASSWORD}
    - --maxmemory
    - ${REDIS_MEMORY:-2gb}

x-broker-node: &broker-node
  command:
    - sh
    - /etc/meadhall/redis/start-node.sh
    - broker
    - /etc/meadhall/redis/broker.conf
    - --requirepass
    - ${REDIS_PASSWORD}
    - --repl-diskless-load
    - swapdb
    - --repl-diskless-sync-delay
    - "0"

x-sentinel-node: &sentinel-node
  extends: {file: docker-compose.yml, service: redis}
  user: redis
  command: [sh, /etc/meadhall/redis/start-sentinel.sh]
  healthcheck:
    test: [CMD, redis-cli, -e, -p, "26379", ping]

services:
  redis:
    <<: *store-node
    environment: {<<: *store-nodes, NODE: *redis}
    networks: {stores: {ipv4_address: *redis}}

  redis-2:
    <<: *store-node
    extends: {file: docker-compose.yml, service: redis}
    environment: {<<: *store-nodes, NODE: *redis-2}
    networks: {stores: {ipv4_address: *redis-2}}
    volumes: ["redis-2:/data"]

  redis-3:
    <<: *store-node
    extends: {file: docker-compose.yml, service: redis}
    environment: {<<: *store-nodes, NODE: *redis-3}
    networks: {stores: {ipv4_address: *redis-3}}
    volumes: ["redis-3:/data"]

  broker:
    <<: *broker-node
    environment: {<<: *broker-nodes, NODE: *broker}
    networks: {stores: {ipv4_address: *broker}}

  broker-2:
    <<: *broker-node
    extends: {file: docker-compose.yml, service: broker}
    environment: {<<: *broker-nodes, NODE: *broker-2}
    networks: {stores: {ipv4_address: *broker-2}}

  sentinel:
    <<: *sentinel-node
    environment: {<<: *watched, NODE: *sentinel}
    networks: {stores: {ipv4_address: *sentinel}}
    volumes: ["sentinel:/data"]

  sentinel-2:
    <<: *sentinel-node
    environment: {<<: *watched, NODE: *sentinel-2}
    networks: {stores: {ipv4_address: *sentinel-2}}
    volumes: ["sentinel-2:/data"]

  sentinel-3:
    <<: *sentinel-node
    environment: {<<: *watched, NODE: *sentinel-3}
    networks: {stores: {ipv4_address: *sentinel-3}}
    volumes: ["sentinel-3:/data"]

  restore:
    <<: *following
    volumes: ["redis-2:/volumes/redis-2", "redis-3:/volumes/redis-3"]

  admin:
    <<: *following
    command:
      [meadhall, admin, metrics, --disk, /disks/redis, --disk, /disks/redis-2, --disk, /disks/redis-3,
       --disk, /disks/postgres]
    volumes: ["redis-2:/disks/redis-2:ro", "redis-3:/disks/redis-3:ro"]

  backup: *following
  site: *following
  matchmaking: *following
  rules-king-and-assassins: *following
  rules-obscura-tempora: *following
  rules-orc-pour-les-braves: *following
  rules-through-the-ages: *following
  rules-walhalla: *following
  rules-others: *following
  stats: *following
  worker-timers: *following
  worker-bots: *following
  worker-tallies: *following
  worker-webhooks: *following
  worker-reviews: *following

networks:
  stores:
    ipam:
      config:
        - subnet: ${STORES_NETWORK:-10.213}.0.0/16
          ip_range: ${STORES_NETWORK:-10.213}.128.0/17

volumes:
  redis-2:
  redis-3:
  sentinel:
  sentinel-2:
  sentinel-3:
