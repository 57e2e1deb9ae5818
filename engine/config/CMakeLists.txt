matchbook_engine(config USES classad)
matchbook_resources(matchbook_config htcondor)
