matchbook_engine(negotiator USES pool)
