-- Run once by Compose's PostgreSQL, which makes the fourth database itself.
CREATE DATABASE inventory;
CREATE DATABASE payments;
CREATE DATABASE delivery;
