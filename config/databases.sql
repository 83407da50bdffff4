-- Run once by Compose's PostgreSQL, which makes the fourth database itself.
-- Each service's login opens its own database and no other.
\getenv inventory INVENTORY_PASSWORD
\getenv payments PAYMENTS_PASSWORD
\getenv delivery DELIVERY_PASSWORD
\getenv orchestrator ORCHESTRATOR_PASSWORD
CREATE ROLE inventory LOGIN PASSWORD :'inventory';
CREATE ROLE payments LOGIN PASSWORD :'payments';
CREATE ROLE delivery LOGIN PASSWORD :'delivery';
CREATE ROLE orchestrator LOGIN PASSWORD :'orchestrator';
CREATE DATABASE inventory OWNER inventory;
CREATE DATABASE payments OWNER payments;
CREATE DATABASE delivery OWNER delivery;
ALTER DATABASE sagadesk OWNER TO orchestrator;
REVOKE CONNECT ON DATABASE sagadesk, inventory, payments, delivery FROM PUBLIC;
