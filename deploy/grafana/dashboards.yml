apiVersion: 1
providers:
  - name: Ladle
    type: file
    options: { path: /etc/grafana/dashboards }
