# A replica of Redis, which has every write on its disk before the write is acknowledged. In .env:
#   COMPOSE_FILE=docker-compose.yml:docker-compose.replica.yml

x-waiting: &waiting
  environment:
    MEADHALL_WAIT_FOR_REPLICAS: "1"

x-node: &node
  command:
    - sh
    - /etc/meadhall/redis/start-node.sh
    - store
    - /etc/meadhall/redis/replicated.conf
    - --requirepass
    - ${REDIS_PASSWORD}
    - --maxmemory
    - ${REDIS_MEMORY:-2gb}

services:
  redis:
    <<: *node
    environment: {NODE: redis, NODES: redis redis-replica}

  redis-replica:
    <<: *node
    extends: {file: docker-compose.yml, service: redis}
    environment: {NODE: redis-replica, NODES: redis redis-replica}
    volumes: ["redis-replica:/data"]

  restore:
    volumes: ["redis-replica:/volumes/redis-replica"]

  admin:
    <<: *waiting
    command: [meadhall, admin, metrics, --disk, /disks/redis, --disk, /disks/redis-replica, --disk, /disks/postgres]
    volumes: ["redis-replica:/disks/redis-replica:ro"]

  site: *waiting
  matchmaking: *waiting
  rules-king-and-assassins: *waiting
  rules-obscura-tempora: *waiting
  rules-orc-pour-les-braves: *waiting
  rules-through-the-ages: *waiting
  rules-walhalla: *waiting
  rules-others: *waiting

volumes:
  redis-replica:
