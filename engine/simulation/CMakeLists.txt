matchbook_engine(simulation USES negotiator)
