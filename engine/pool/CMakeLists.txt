matchbook_engine(pool USES ads config)
