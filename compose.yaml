# PostgreSQL, the web app and workers. Validated, but not yet run with a Docker engine.
name: voicelens

x-voicelens: &voicelens
  build: .
  init: true
  restart: unless-stopped
  env_file: .env # any other setting goes there too
  environment:
    DATABASE_URL: postgres://voicelens:${POSTGRES_PASSWORD:?set it in .env}@database/voicelens
    VOICELENS_SECRET_KEY: ${VOICELENS_SECRET_KEY:?set it in .env}
  volumes:
    - data:/data
    - models:/models
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    database:
      condition: service_healthy

services:
  web:
    <<: *voicelens
    command: [serve, --host, 0.0.0.0, --no-workers]
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *voicelens
    command: [worker]
    healthcheck:
      disable: true # it has no port; the status page and the metrics show its heartbeat

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: voicelens
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that sets up a new database does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, voicelens]
      interval: 5s
      retries: 24

volumes:
  data:
  database:
  models:
