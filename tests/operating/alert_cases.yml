# Cases for `promtool test rules`. Each lists every alert that is firing.
rule_files: [../../deploy/prometheus/alerts.yml]
tests:
  - name: a quiet household with one failure and vision still loading
    interval: 1m
    input_series:
      - { series: 'up{job="agent", instance="a"}', values: 1x30 }
      - { series: 'up{job="agent", instance="b"}', values: 0x30 }
      - { series: 'up{job="mcp"}', values: 1x30 }
      - { series: 'up{job="ai-gateway"}', values: 1x30 }
      - { series: 'ladle_part_up{part="vision"}', values: 0x30 }
      - { series: 'ladle_requests_total{route="/health", status="503"}', values: 0+6x30 }
      - { series: 'ladle_requests_total{route="/chat", status="503"}', values: 0x20 1x9 }
      - { series: 'ladle_turns_total{outcome="unavailable"}', values: 0x20 1x9 }
      - { series: 'ladle_gateway_requests_total{outcome="ok"}', values: 0+1x30 }
      - { series: ladle_gateway_budget_usd, values: 2x30 }
      - { series: ladle_gateway_budget_left_usd, values: 1.9x30 }
    promql_expr_test:
      - { expr: 'count(ALERTS{alertstate="firing"})', eval_time: 30m, exp_samples: [] }

  - name: everything going wrong
    interval: 1m
    input_series:
      - { series: 'up{job="agent"}', values: 1x70 }
      - { series: 'up{job="mcp"}', values: 0x70 }
      - { series: 'up{job="ai-gateway"}', values: 1x70 }
      - { series: 'ladle_part_up{part="memory"}', values: 0x70 }
      - { series: 'ladle_part_up{part="vision"}', values: 0x70 }
      - { series: 'ladle_requests_total{route="/chat", status="503"}', values: 0+1x70 }
      - { series: 'ladle_turns_total{outcome="degraded"}', values: 0+1x70 }
      - { series: 'ladle_turns_total{outcome="busy"}', values: 0+1x70 }
      - { series: 'ladle_first_card_seconds_bucket{le="8"}', values: 0x70 }
      - { series: 'ladle_first_card_seconds_bucket{le="15"}', values: 0+1x70 }
      - { series: 'ladle_first_card_seconds_bucket{le="+Inf"}', values: 0+1x70 }
      - { series: ladle_first_card_seconds_count, values: 0+1x70 }
      - { series: 'ladle_gateway_requests_total{outcome="bad_key"}', values: 0+1x70 }
      - { series: 'ladle_mcp_calls_total{tool="search_recipes", outcome="unavailable"}', values: 0+1x70 }
      - { series: 'ladle_spoonacular_requests_total{outcome="quota_spent"}', values: 0+1x70 }
      - { series: ladle_spoonacular_points_left, values: 0x70 }
      - { series: ladle_turns_in_flight, values: 60x70 }
      - { series: ladle_turns_capacity, values: 64x70 }
      - { series: ladle_gateway_cost_usd_total, values: 0+0.025x70 }
      - { series: ladle_gateway_budget_usd, values: 2x70 }
      - { series: ladle_gateway_budget_left_usd, values: 0.25x70 }
    promql_expr_test:
      - expr: count(count by (alertname) (ALERTS{alertstate="firing"}))
        eval_time: 70m
        exp_samples: [{ labels: "{}", value: 14 }]
