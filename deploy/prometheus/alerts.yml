# What to do about each is in docs/operations/monitoring.md. `page` needs somebody now; `ticket` can wait for the morning.
#
# No rule uses `increase` or `rate`: a counter first appears at 1 or more, and both miss that. What a counter gained in
# a window is instead the first of these that exists:
#   its value, if its process has restarted since the window began;
#   its last value, less that at the window's start;
#   its last value, since it is new.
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

      # DNS does not list a stopped container, so it has no `up` at all. `site` has no role, and must be there even if
      # it was never seen. The loss of `backup` is BackupOld, and that of nginx is ProxyAway.
      - alert: ServiceMissing
        expr: >-
          (
            group by (service) (last_over_time(up{job="meadhall", service!="backup"}[1d]))
            or absent(up{service="site"})
          )
          unless on (service) up{job="meadhall"} == 1
        for: 2m
        labels: {severity: page}
        annotations: {summary: "No replica of {{ $labels.service }} answers."}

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

      # Summed, since a failover may change the master's name.
      - alert: ReplicaMissing
        expr: >-
          sum(max by (node) (meadhall_redis_replicas))
          < max_over_time(sum(max by (node) (meadhall_redis_replicas))[1d:1m])
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "Redis has fewer replicas than it had: {{ $value }}."}

      - alert: SentinelMissing
        expr: max(meadhall_sentinels_up) < max(meadhall_sentinels_configured)
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: "Not all sentinels answer: {{ $value }} do."}

      - alert: BackupOld
        expr: >-
          time() - max(meadhall_backup_last_success_timestamp_seconds) > 2 * max(meadhall_backup_interval_seconds)
          or max(last_over_time(meadhall_backup_interval_seconds[7d])) unless max(meadhall_backup_interval_seconds)
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "There is no recent backup, or the backup service is gone."}

      - alert: DiskLow
        expr: meadhall_disk_free_bytes / meadhall_disk_size_bytes < 0.15
        for: 5m
        labels: {severity: page}
        annotations: {summary: "The disk of {{ $labels.disk }} has {{ $value | humanizePercentage }} free."}

      - alert: RedisDiskTooSmall
        expr: min(meadhall_disk_free_bytes{disk=~"redis.*"}) < 2 * sum(meadhall_redis_memory_used_bytes)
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
          or histogram_quantile(0.99, sum by (le) (
            meadhall_timer_lateness_seconds_bucket
              and on (instance) process_start_time_seconds != process_start_time_seconds offset 5m
            or last_over_time(meadhall_timer_lateness_seconds_bucket[5m])
              - meadhall_timer_lateness_seconds_bucket offset 5m >= 0
            or last_over_time(meadhall_timer_lateness_seconds_bucket[5m])
          )) > 2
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
          unless sum by (kind) (
            meadhall_jobs_total{outcome="done"}
              and on (instance) process_start_time_seconds != process_start_time_seconds offset 10m
            or last_over_time(meadhall_jobs_total{outcome="done"}[10m])
              - meadhall_jobs_total{outcome="done"} offset 10m >= 0
            or last_over_time(meadhall_jobs_total{outcome="done"}[10m])
          ) > 0
        for: 10m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.kind }} jobs are handed out, and none gets done."}

      - alert: JobsFailing
        expr: >-
          sum by (kind) (
            meadhall_jobs_total{outcome="failed"}
              and on (instance) process_start_time_seconds != process_start_time_seconds offset 5m
            or last_over_time(meadhall_jobs_total{outcome="failed"}[5m])
              - meadhall_jobs_total{outcome="failed"} offset 5m >= 0
            or last_over_time(meadhall_jobs_total{outcome="failed"}[5m])
          ) > 0
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.kind }} jobs keep failing."}

      - alert: EntriesParked
        expr: meadhall_parked_entries > 0
        for: 1m
        labels: {severity: ticket}
        annotations: {summary: "{{ $value }} entries are parked."}

      # With no `for`, one failed scrape would make an old failure look new. So the window's start is five minutes wide.
      - alert: MatchUnreadable
        expr: >-
          sum by (game) (
            meadhall_unreadable_matches_total
              and on (instance) changes(process_start_time_seconds[15m]) > 0
            or last_over_time(meadhall_unreadable_matches_total[10m])
              - last_over_time(meadhall_unreadable_matches_total[5m] offset 10m) >= 0
            or last_over_time(meadhall_unreadable_matches_total[10m])
          ) > 0
        labels: {severity: ticket}
        annotations: {summary: "A match of {{ $labels.game }} cannot be replayed."}

      - alert: ServerErrors
        expr: >-
          sum by (service) (
            meadhall_request_seconds_count{status=~"5.."}
              and on (instance) process_start_time_seconds != process_start_time_seconds offset 5m
            or last_over_time(meadhall_request_seconds_count{status=~"5.."}[5m])
              - meadhall_request_seconds_count{status=~"5.."} offset 5m >= 0
            or last_over_time(meadhall_request_seconds_count{status=~"5.."}[5m])
          ) / sum by (service) (
            meadhall_request_seconds_count
              and on (instance) process_start_time_seconds != process_start_time_seconds offset 5m
            or last_over_time(meadhall_request_seconds_count[5m])
              - meadhall_request_seconds_count offset 5m >= 0
            or last_over_time(meadhall_request_seconds_count[5m])
          ) > 0.02
        for: 5m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.service }} fails {{ $value | humanizePercentage }} of its requests."}

      - alert: MovesSlow
        expr: >-
          histogram_quantile(0.99, sum by (service, le) (
            meadhall_request_seconds_bucket{route=~".*/(actions|socket)"}
              and on (instance) process_start_time_seconds != process_start_time_seconds offset 5m
            or last_over_time(meadhall_request_seconds_bucket{route=~".*/(actions|socket)"}[5m])
              - meadhall_request_seconds_bucket{route=~".*/(actions|socket)"} offset 5m >= 0
            or last_over_time(meadhall_request_seconds_bucket{route=~".*/(actions|socket)"}[5m])
          )) > 0.5
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "The slowest 1% of moves at {{ $labels.service }} take over half a second."}

      - alert: ClocksFrozen
        expr: meadhall_clocks_frozen == 1
        for: 1h
        labels: {severity: ticket}
        annotations: {summary: "The clocks have been frozen for an hour."}

      - alert: ClockAhead
        expr: max by (service) (meadhall_clock_ahead_seconds) > 60
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.service }} is {{ $value | humanizeDuration }} ahead of its wall clock."}
