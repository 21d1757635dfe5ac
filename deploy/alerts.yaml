# Prometheus rules. They expect every node to be scraped at /q/metrics, under the job name "precedent".
groups:
  - name: precedent
    rules:
      - alert: PrecedentNodeDown
        expr: up{job="precedent"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      # The lag of shared work is read from the database. Without one it is NaN, which alone differs from itself.
      - alert: PrecedentDatabaseDown
        expr: precedent_lag_events{work="reading"} != precedent_lag_events{work="reading"}
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot reach PostgreSQL."

      # Position less lag is how far the work has got. Each rule fires when it has yet to reach where the log stood some
      # minutes ago, so one event that is stuck counts, and a large import that is being worked off in time does not.
      - record: precedent:done_events
        expr: precedent_log_position - ignoring (work) group_right precedent_lag_events

      - alert: PrecedentIndexLag
        expr: precedent:done_events{work="index"} < ignoring (work) group_left precedent_log_position offset 2m
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Search on {{ $labels.instance }} is more than 2 minutes behind the log."

      - alert: PrecedentJobLag
        expr: max by (job, work) (precedent:done_events{work!~"index|kafka"} < ignoring (work) group_left precedent_log_position offset 15m)
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The job {{ $labels.work }} is more than 15 minutes behind the log."

      - alert: PrecedentRelayLag
        expr: max by (job) (precedent:done_events{work="kafka"} < ignoring (work) group_left precedent_log_position offset 2m)
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Kafka is more than 2 minutes behind the log. The nodes' logs say why."
