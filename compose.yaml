# The studio with PostgreSQL. `docker compose logs studio` has the owner's sign-in link.
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env && docker compose up -d
services:
  studio:
    build: .
    ports:
      - "127.0.0.1:7860:7860"
    environment:
      VIMA_STUDIO_DATABASE_URL: postgresql://vima@database/vima
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put a password for the database in .env}
      VIMA_STUDIO_PUBLIC_URL: ${VIMA_STUDIO_PUBLIC_URL:-}
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: vima
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password for the database in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "vima"]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  data:
  database:
