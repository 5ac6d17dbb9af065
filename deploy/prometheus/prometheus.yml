global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

# To be told of alerts, name your Alertmanager:
# alerting:
#   alertmanagers: [{static_configs: [{targets: ["alertmanager.example.com:9093"]}]}]

scrape_configs:
  - job_name: meadhall
    dns_sd_configs:
      - type: A
        port: 8000
        refresh_interval: 15s
        names:
          - admin
          - backup
          - site
          - matchmaking
          - stats
          - rules-king-and-assassins
          - rules-obscura-tempora
          - rules-orc-pour-les-braves
          - rules-through-the-ages
          - rules-walhalla
          - rules-others
          - worker-timers
          - worker-bots
          - worker-tallies
          - worker-webhooks
          - worker-reviews
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
