rule_files:
  - ../../resources/prometheus-alerts.yml

# In each test the instance "bad" has the fault, and "good" comes close.
tests:
  - name: down
    interval: 1m
    input_series:
      - {series: 'up{job="regwatch", instance="bad"}', values: 1 0 0 0}
      - {series: 'up{job="regwatch", instance="good"}', values: 1 0 1 0}
    alert_rule_test:
      - eval_time: 3m
        alertname: RegwatchDown
        exp_alerts:
          - exp_labels: {job: regwatch, instance: bad, severity: critical}
            exp_annotations: {summary: bad does not answer.}

  - name: store
    interval: 1m
    input_series:
      - {series: 'regwatch_store_up{instance="bad"}', values: 1 0 0}
      - {series: 'regwatch_store_write_lag_seconds{instance="bad"}', values: 0 60 120}
      - {series: 'regwatch_store_up{instance="good"}', values: 1 1 1}
      - {series: 'regwatch_store_write_lag_seconds{instance="good"}', values: 1 2 1}
    alert_rule_test:
      - eval_time: 2m
        alertname: RegwatchStoreFailing
        exp_alerts:
          - exp_labels: {instance: bad, severity: critical}
            exp_annotations: {summary: bad cannot save its changes; see /healthz and its log.}

  - name: webhook
    interval: 1m
    input_series:
      - {series: 'regwatch_alerts_unsent{instance="bad"}', values: 0 1+0x20}
      - {series: 'regwatch_alerts_unsent{instance="refused"}', values: 0+0x21}
      - {series: 'regwatch_alert_failures_total{instance="refused"}', values: 0 0 3+0x19}
      - {series: 'regwatch_alerts_delivered_total{instance="refused"}', values: 0+0x21}
      - {series: 'regwatch_alerts_unsent{instance="good"}', values: 0 1 1 0+0x18}
      - {series: 'regwatch_alert_failures_total{instance="good"}', values: 0 5 7+0x19}
      - {series: 'regwatch_alerts_delivered_total{instance="good"}', values: 0 0 0 1+0x18}
    alert_rule_test:
      - eval_time: 12m
        alertname: RegwatchWebhookFailing
        exp_alerts:
          - exp_labels: {instance: bad, severity: critical}
            exp_annotations: {summary: The alerts of bad do not reach one of its channels.}
          - exp_labels: {instance: refused, severity: critical}
            exp_annotations: {summary: The alerts of refused do not reach one of its channels.}

  - name: memory
    interval: 1m
    input_series:
      - {series: 'regwatch_stored_bytes{instance="bad"}', values: 95+0x10}
      - {series: 'regwatch_stored_bytes_limit{instance="bad"}', values: 100+0x10}
      - {series: 'regwatch_stored_bytes{instance="good"}', values: 89+0x10}
      - {series: 'regwatch_stored_bytes_limit{instance="good"}', values: 100+0x10}
    alert_rule_test:
      - eval_time: 10m
        alertname: RegwatchMemoryNearLimit
        exp_alerts:
          - exp_labels: {instance: bad, severity: warning}
            exp_annotations: {summary: bad has used 95% of --max-memory.}

  - name: incidents
    interval: 1m
    input_series:
      - {series: 'regwatch_incidents_unacknowledged{job="bad"}', values: 2+0x30}
      - {series: 'regwatch_incidents_unacknowledged{job="good"}', values: 1+0x28 0 1}
    alert_rule_test:
      - eval_time: 30m
        alertname: RegwatchIncidentUnacknowledged
        exp_alerts:
          - exp_labels: {job: bad, severity: warning}
            exp_annotations: {summary: "Open incidents that nobody has acknowledged: 2. See `regwatch incidents`."}

  - name: registers
    interval: 1m
    input_series:
      - {series: 'regwatch_registers{job="shared", instance="a"}', values: 75+0x60}
      - {series: 'regwatch_registers{job="shared", instance="b"}', values: 75+0x60}
      - {series: 'regwatch_registers_missing{job="shared", instance="a"}', values: 25+0x60}
      - {series: 'regwatch_registers_missing{job="shared", instance="b"}', values: 25+0x60}
      - {series: 'regwatch_registers_flapping{job="shared", instance="a"}', values: 2+0x60}
      - {series: 'regwatch_registers{job="empty", instance="good"}', values: 0+0x60}
      - {series: 'regwatch_registers_missing{job="empty", instance="good"}', values: 0+0x60}
      - {series: 'regwatch_registers_flapping{job="empty", instance="good"}', values: 0+0x60}
    alert_rule_test:
      - eval_time: 20m
        alertname: RegwatchManyMissing
        exp_alerts:
          - exp_labels: {job: shared, severity: warning}
            exp_annotations: {summary: 25% of the registers are missing.}
      - eval_time: 1h
        alertname: RegwatchFlapping
        exp_alerts:
          - exp_labels: {job: shared, severity: info}
            exp_annotations: {summary: "Registers that keep expiring and returning: 2. Their TTL may be too short."}
