# PostgreSQL, Kafka and two nodes on one machine, on the loopback ports 8080 and 8081.
# docs/deployment.md says how to make the two secrets.
name: precedent

x-node: &node
  image: precedent:0.1.0
  pull_policy: never
  restart: unless-stopped
  environment:
    PRECEDENT_ADMIN_TOKEN: ${PRECEDENT_ADMIN_TOKEN:?set it in deploy/.env}
    PRECEDENT_DB_URL: jdbc:postgresql://postgres:5432/precedent
    PRECEDENT_DB_USER: precedent
    PRECEDENT_DB_PASSWORD: ${PRECEDENT_DB_PASSWORD:?set it in deploy/.env}
    KAFKA_BOOTSTRAP_SERVERS: kafka:19092
  depends_on:
    postgres:
      condition: service_healthy
    kafka:
      condition: service_started
  read_only: true
  # The sentence model's native libraries are unpacked and loaded from here.
  tmpfs: ["/tmp:exec,size=256m"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 1536m
  stop_grace_period: 45s
  healthcheck:
    test: [CMD, bash, -c, 'exec 3<>/dev/tcp/127.0.0.1/8080 && printf "GET /q/health/ready HTTP/1.0\r\n\r\n" >&3 && grep -q "^HTTP/1.. 200" <&3']
    interval: 10s
    start_period: 30m
    start_interval: 2s

services:
  node1:
    <<: *node
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["node1:/var/lib/precedent"]

  node2:
    <<: *node
    ports: ["127.0.0.1:8081:8080"]
    volumes: ["node2:/var/lib/precedent"]

  postgres:
    image: postgres:18
    restart: unless-stopped
    # Its log would otherwise quote users' text, out of reach of erasure.
    command: [postgres, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: precedent
      POSTGRES_PASSWORD: ${PRECEDENT_DB_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      # Over TCP, because the server that initialises the volume listens on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, precedent]
      interval: 5s
      start_period: 1m

  # It asks for no password, and commands carry tokens, so it publishes no port.
  # To let in every user of this machine, add ports: ["127.0.0.1:9092:9092"].
  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: NODES
      KAFKA_LISTENERS: CONTROLLER://localhost:9093,NODES://:19092,HOST://:9092
      KAFKA_ADVERTISED_LISTENERS: NODES://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,NODES:PLAINTEXT,HOST:PLAINTEXT
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]

volumes:
  node1:
  node2:
  postgres:
  kafka:
