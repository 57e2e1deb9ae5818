matchbook_engine(lessons USES analysis)
matchbook_resources(matchbook_lessons lessons)
