#!/bin/sh
# secrets.sh FOLDER: make each secret once, and give a copy to each service that needs it.
# FOLDER holds one volume for each reader. A copy can be read by its reader's user alone.
set -eu
cd "$1"
umask 077

kept_or_new() {
    if [ -s "$1" ]; then cat "$1"; else od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; fi
}

# give USER SECRET FILE...
give() {
    user=$1 secret=$2
    shift 2
    for file; do
        printf %s "$secret" >"$file.new"
        chown "$user" "$file.new"
        mv "$file.new" "$file"
    done
}

api_token=${LADLE_API_TOKEN:-$(kept_or_new agent/api-token)}
service_token=$(kept_or_new agent/service-token)
database_password=$(kept_or_new postgres/password)
grafana_password=$(kept_or_new grafana/password)

ladle=10001 postgres=999 prometheus=65534 grafana=472

give $postgres "$database_password" postgres/password
give $ladle "postgresql://ladle:$database_password@postgres:5432/ladle" \
    agent/database-url backend/database-url
give $ladle "$api_token" agent/api-token app/api-token
give $ladle "$service_token" agent/service-token backend/service-token
give $prometheus "$api_token" prometheus/api-token
give $prometheus "$service_token" prometheus/service-token
give $grafana "$grafana_password" grafana/password
