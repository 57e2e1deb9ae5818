matchbook_engine(lint USES catalogue pool project)
