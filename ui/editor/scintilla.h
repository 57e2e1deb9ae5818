#pragma once

// QScintilla's headers use the keywords that QT_NO_KEYWORDS takes away, so they are included only through this one.

#include <QAbstractScrollArea>

#define signals Q_SIGNALS
#define slots Q_SLOTS
#include <Qsci/qscicommand.h>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercustom.h>
#include <Qsci/qsciscintilla.h>
#undef signals
#undef slots
