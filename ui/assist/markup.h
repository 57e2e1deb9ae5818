#pragma once

#include "assist/call_tip.h"
#include "assist/hover.h"

// What the tips show, as HTML in which users' text stays text.
namespace matchbook::ui {

QString markupOf(const assist::Hover& hover);
QString markupOf(const assist::CallTip& tip);
QString markupOf(const Diagnostic& diagnostic);

} // namespace matchbook::ui
