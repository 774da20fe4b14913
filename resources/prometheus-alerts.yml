# Example rules for Prometheus, which is assumed to scrape /metrics as the job "regwatch". The first four
# cover what regwatch cannot report through its own channels.
groups:
  - name: regwatch
    rules:
      - alert: RegwatchDown
        expr: up{job="regwatch"} == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: RegwatchStoreFailing
        expr: regwatch_store_up == 0 or regwatch_store_write_lag_seconds > 30
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} cannot save its changes; see /healthz and its log."

      # The second half catches a receiver that refuses each alert, so that none is left waiting.
      - alert: RegwatchWebhookFailing
        expr: >-
          min_over_time(regwatch_alerts_unsent[5m]) > 0
          or (increase(regwatch_alert_failures_total[15m]) > 0
              and increase(regwatch_alerts_delivered_total[15m]) == 0)
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The alerts of {{ $labels.instance }} do not reach one of its channels."

      - alert: RegwatchMemoryNearLimit
        expr: regwatch_stored_bytes / regwatch_stored_bytes_limit > 0.9
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} has used {{ $value | humanizePercentage }} of --max-memory."

      # Servers that share a registry report the same registers, hence one alert for the job.
      - alert: RegwatchManyMissing
        expr: max by (job) (regwatch_registers_missing / (regwatch_registers + regwatch_registers_missing)) > 0.1
        for: 20m
        labels:
          severity: warning
        annotations:
          summary: "{{ $value | humanizePercentage }} of the registers are missing."

      # A reminder, since regwatch does not repeat itself. Muted incidents count too.
      - alert: RegwatchIncidentUnacknowledged
        expr: max by (job) (regwatch_incidents_unacknowledged) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "Open incidents that nobody has acknowledged: {{ $value }}. See `regwatch incidents`."

      - alert: RegwatchFlapping
        expr: max by (job) (regwatch_registers_flapping) > 0
        for: 1h
        labels:
          severity: info
        annotations:
          summary: "Registers that keep expiring and returning: {{ $value }}. Their TTL may be too short."
