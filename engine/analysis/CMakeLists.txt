matchbook_engine(analysis USES project catalogue simulation)
