# A household takes few turns, so each rule on a share also asks for a least count.
groups:
  - name: availability
    rules:
      - alert: LadleServiceDown
        expr: >-
          absent(up{job="agent"} == 1) or absent(up{job="mcp"} == 1)
          or absent(up{job="ai-gateway"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The agent, MCP server or gateway has no replica that answers.
      - alert: LadlePartDown
        # Vision is left out: its first download may take long, and chat works without it.
        expr: min by (part) (ladle_part_up{part!="vision"}) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "An agent cannot use its {{ $labels.part }}. Run `ladle doctor`."
      - alert: LadleVisionDown
        expr: min(ladle_part_up{part="vision"}) == 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: Photos cannot be read. The MCP server's log says why.

  - name: errors
    rules:
      - alert: LadleRequestsFailing
        expr: >-
          sum(increase(ladle_requests_total{status=~"5..", route!="/health"}[15m]))
          > 0.05 * sum(increase(ladle_requests_total{route!~"/health|/metrics"}[15m]))
          and sum(increase(ladle_requests_total{status=~"5..", route!="/health"}[15m])) >= 3
        labels: { severity: critical }
        annotations:
          summary: Over 5% of requests are failing.
      - alert: LadleTurnsDegraded
        expr: >-
          sum(increase(ladle_turns_total{outcome=~"degraded|unavailable"}[15m]))
          > 0.2 * sum(increase(ladle_turns_total[15m]))
          and sum(increase(ladle_turns_total{outcome=~"degraded|unavailable"}[15m])) >= 3
        labels: { severity: warning }
        annotations:
          summary: Over 20% of turns fail or go without a part. Run `ladle doctor`.

  - name: latency
    rules:
      - alert: LadleFirstCardSlow
        expr: >-
          histogram_quantile(0.95, sum by (le) (rate(ladle_first_card_seconds_bucket[15m]))) > 8
          and sum(increase(ladle_first_card_seconds_count[15m])) >= 5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: One turn in twenty waits over 8 seconds for its first card.

  - name: sources
    rules:
      - alert: LadleProviderFailing
        expr: >-
          sum by (outcome) (
            increase(ladle_gateway_requests_total{outcome!~"ok|cancelled|over_budget"}[15m])
          ) >= 3
        labels: { severity: warning }
        annotations:
          summary: "Model requests fail with {{ $labels.outcome }}. The planner is answering."
      - alert: LadleMcpCallsFailing
        expr: sum by (tool) (increase(ladle_mcp_calls_total{outcome="unavailable"}[15m])) >= 3
        labels: { severity: warning }
        annotations:
          summary: "The MCP tool {{ $labels.tool }} is failing."
      - alert: LadleSpoonacularFailing
        expr: >-
          sum by (outcome) (increase(ladle_spoonacular_requests_total{outcome!="ok"}[15m])) >= 3
        labels: { severity: warning }
        annotations:
          summary: "Spoonacular requests fail with {{ $labels.outcome }}."

  - name: capacity
    rules:
      - alert: LadleNearCapacity
        expr: avg_over_time(ladle_turns_in_flight[5m]) > 0.8 * ladle_turns_capacity
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: An agent is using over 80% of MAX_TURNS_IN_FLIGHT. Add a replica.
      - alert: LadleTurningCooksAway
        expr: sum(increase(ladle_turns_total{outcome="busy"}[15m])) >= 10
        labels: { severity: warning }
        annotations:
          summary: Turns are being refused by a rate limit or for want of room.

  - name: cost
    rules:
      - alert: LadleBudgetLow
        expr: min(ladle_gateway_budget_left_usd) < 0.2 * max(ladle_gateway_budget_usd)
        labels: { severity: warning }
        annotations:
          summary: Under 20% of today's model budget is left. At zero, the planner answers.
      - alert: LadleSpendingFast
        expr: sum(increase(ladle_gateway_cost_usd_total[1h])) > 0.5 * max(ladle_gateway_budget_usd)
        labels: { severity: warning }
        annotations:
          summary: Half of a day's model budget went in one hour.
      - alert: LadleSpoonacularPointsLow
        expr: min(ladle_spoonacular_points_left) < 5
        labels: { severity: info }
        annotations:
          summary: Under 5 of today's Spoonacular points are left.
