# What to do about each is in docs/operations/monitoring.md. `page` needs somebody now; `ticket` can wait for the morning.
groups:
  - name: meadhall
    rules:
      - alert: StoreAway
        expr: max by (store) (meadhall_store_up) == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "The {{ $labels.store }} store does not answer."}

      - alert: RoleMissing
        expr: max by (role) (meadhall_role_present) == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "No process runs as {{ $labels.role }}."}

      - alert: ProxyAway
        expr: max(meadhall_proxy_up) == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "No rules process reaches the proxy, so clocks are stopped."}

      - alert: StoresUnwatched
        expr: absent(meadhall_store_up)
        for: 2m
        labels: {severity: page}
        annotations: {summary: "The admin service gives no metrics, so most other alerts are blind."}

      - alert: ReplicaDown
        expr: up{job="meadhall"} == 0
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "A replica of {{ $labels.service }} runs but does not answer."}

      - alert: RedisMemoryHigh
        expr: meadhall_redis_memory_used_bytes / (meadhall_redis_memory_max_bytes > 0) > 0.75
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.node }} has used {{ $value | humanizePercentage }} of its memory."}

      - alert: RedisNearlyFull
        expr: meadhall_redis_memory_used_bytes / (meadhall_redis_memory_max_bytes > 0) > 0.9
        for: 1m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.node }} will soon refuse moves."}

      - alert: RedisNotDurable
        expr: meadhall_redis_durable == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.node }} is not writing its append-only file."}

      - alert: DiskLow
        expr: meadhall_disk_free_bytes / meadhall_disk_size_bytes < 0.15
        for: 5m
        labels: {severity: page}
        annotations: {summary: "The disk of {{ $labels.disk }} has {{ $value | humanizePercentage }} free."}

      - alert: RedisDiskTooSmall
        expr: min(meadhall_disk_free_bytes{disk="redis"}) < 2 * sum(meadhall_redis_memory_used_bytes)
        for: 5m
        labels: {severity: page}
        annotations: {summary: "Redis may lack the room to rewrite its append-only file."}

      - alert: GroupBehind
        expr: meadhall_group_lag_seconds > 60
        for: 2m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.group }} is {{ $value | humanizeDuration }} behind on {{ $labels.stream }}."}

      - alert: TimersLate
        expr: >-
          meadhall_jobs_overdue_seconds{kind="timer"} > 5
          or histogram_quantile(0.99, sum by (le) (rate(meadhall_timer_lateness_seconds_bucket[5m]))) > 2
        for: 2m
        labels: {severity: page}
        annotations: {summary: "Timeouts and ticks come late."}

      - alert: JobsOverdue
        expr: >-
          meadhall_jobs_overdue_seconds{kind="bot"} > 10
          or meadhall_jobs_overdue_seconds{kind!~"bot|timer"} > 600
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.kind }} jobs wait for {{ $value | humanizeDuration }}."}

      - alert: JobsStuck
        expr: >-
          max by (kind) (min_over_time(meadhall_jobs_handed_out[10m])) > 0
          unless sum by (kind) (increase(meadhall_jobs_total{outcome="done"}[10m])) > 0
        for: 10m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.kind }} jobs are handed out, and none gets done."}

      - alert: JobsFailing
        expr: sum by (kind) (increase(meadhall_jobs_total{outcome="failed"}[5m])) > 0
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.kind }} jobs keep failing."}

      - alert: EntriesParked
        expr: meadhall_parked_entries > 0
        for: 1m
        labels: {severity: ticket}
        annotations: {summary: "{{ $value }} entries are parked."}

      - alert: MatchUnreadable
        expr: sum by (game) (increase(meadhall_unreadable_matches_total[10m])) > 0
        labels: {severity: ticket}
        annotations: {summary: "A match of {{ $labels.game }} cannot be replayed."}

      - alert: ServerErrors
        expr: >-
          sum by (service) (rate(meadhall_request_seconds_count{status=~"5.."}[5m]))
          / sum by (service) (rate(meadhall_request_seconds_count[5m])) > 0.02
        for: 5m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.service }} fails {{ $value | humanizePercentage }} of its requests."}

      - alert: MovesSlow
        expr: >-
          histogram_quantile(0.99, sum by (service, le) (rate(meadhall_request_seconds_bucket{route=~".*/actions"}[5m])))
          > 0.5
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "The slowest 1% of moves at {{ $labels.service }} take over half a second."}

      - alert: ClocksFrozen
        expr: meadhall_clocks_frozen == 1
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: "The clocks have been frozen for an hour."}
