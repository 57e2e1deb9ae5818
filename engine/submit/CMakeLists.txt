matchbook_engine(submit USES ads config)
