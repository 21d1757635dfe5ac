# promtool test rules deploy/alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  - name: work that keeps up with a busy log raises nothing
    interval: 1m
    input_series:
      - {series: 'precedent_log_position{job="precedent",instance="a"}', values: 9000+9000x40}
      - {series: 'precedent_lag_events{job="precedent",instance="a",work="index"}', values: 5000x40}
      - {series: 'precedent_lag_events{job="precedent",instance="a",work="reading"}', values: 5000x40}
      - {series: 'precedent_lag_events{job="precedent",instance="a",work="kafka"}', values: 5000x40}
      - {series: 'up{job="precedent",instance="a"}', values: 1x40}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 40m, exp_samples: []}

  - name: one event that is stuck raises each lag
    interval: 1m
    input_series:
      - {series: 'precedent_log_position{job="precedent",instance="a"}', values: 100x40}
      - {series: 'precedent_lag_events{job="precedent",instance="a",work="index"}', values: 1x40}
      - {series: 'precedent_lag_events{job="precedent",instance="a",work="reading"}', values: 1x40}
      - {series: 'precedent_lag_events{job="precedent",instance="a",work="kafka"}', values: 1x40}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - {labels: '{alertname="PrecedentIndexLag"}', value: 1}
          - {labels: '{alertname="PrecedentJobLag"}', value: 1}
          - {labels: '{alertname="PrecedentRelayLag"}', value: 1}

  - name: a node or its database is gone
    interval: 1m
    input_series:
      - {series: 'up{job="precedent",instance="a"}', values: 0+0x5}
      - {series: 'precedent_lag_events{job="precedent",instance="b",work="reading"}', values: NaN NaN NaN NaN NaN NaN}
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="PrecedentNodeDown",instance="a"}', value: 1}
          - {labels: '{alertname="PrecedentDatabaseDown",instance="b"}', value: 1}
