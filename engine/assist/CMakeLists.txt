matchbook_engine(assist USES lint)
