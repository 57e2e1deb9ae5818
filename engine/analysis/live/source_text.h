#pragma once

#include "classad/expression.h"
#include "config/mapped_text.h"

#include <QString>

namespace matchbook::analysis {

/// A part of an expanded expression as it was typed: on one line, with `$(NAME)` for each macro inside it.
QString textAsTyped(const config::MappedText& source, Span range);
/// The macros that stand for just this node, outermost first. Parentheses round the node do not count.
std::vector<const config::MappedText::Substitution*> macrosFor(const config::MappedText& source,
                                                               const classad::Expression& node);
/// No file where the range has no place in the user's files.
Location userLocation(const config::MappedText& source, Span range);

} // namespace matchbook::analysis
