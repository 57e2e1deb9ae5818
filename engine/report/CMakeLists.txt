matchbook_engine(report USES analysis lint)
