#include "config/mapped_text.h"

#include "text/strings.h"

#include <algorithm>
#include <ranges>

namespace matchbook::config {
namespace {

bool isCopy(const MappedText::Piece& piece) {
    return piece.span.size() == piece.source.span.size();
}

bool encloses(Span outer, Span inner) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

Span shifted(Span span, std::int64_t by) {
    return {static_cast<std::uint32_t>(span.begin + by), static_cast<std::uint32_t>(span.end + by)};
}

/// The source of the part of `range` that falls in the piece.
Location sourceOf(const MappedText::Piece& piece, Span range) {
    if (!isCopy(piece)) {
        return piece.source;
    }
    const Span inside{std::clamp(range.begin, piece.span.begin, piece.span.end),
                      std::clamp(range.end, piece.span.begin, piece.span.end)};
    return {piece.source.file, shifted(inside, std::int64_t{piece.source.span.begin} - piece.span.begin)};
}

} // namespace

MappedText::MappedText(const Location& copied) {
    append(copied);
}

MappedText::MappedText(std::string_view computed, const Location& source)
    : text_(computed), pieces_{{Span::between(0, computed.size()), source}} {}

std::vector<MappedText::Piece>::const_iterator MappedText::pieceAt(std::uint32_t offset) const {
    const auto found =
        std::ranges::partition_point(pieces_, [&](const Piece& piece) { return piece.span.end <= offset; });
    return found == pieces_.end() && !pieces_.empty() ? found - 1 : found;
}

Location MappedText::locateAtDepth(Span range, int depth) const {
    if (pieces_.empty()) {
        return {};
    }
    const auto locateEnd = [&](std::uint32_t offset) {
        const auto nested = std::ranges::find_if(
            substitutions_, [&](const Substitution& one) { return one.depth == depth && one.span.contains(offset); });
        return nested != substitutions_.end() ? nested->reference : sourceOf(*pieceAt(offset), range);
    };
    Location first = locateEnd(range.begin);
    const Location last = locateEnd(range.size() == 0 ? range.begin : range.end - 1);
    if (last.file == first.file && last.span.end > first.span.end) {
        first.span.end = last.span.end;
    }
    return first;
}

Location MappedText::locate(Span range) const {
    int depth = 0;
    const Span probe{range.begin, std::min(std::max(range.end, range.begin + 1), whole().end)};
    for (const Substitution& one : substitutions_) {
        if (one.span.size() > 0 && encloses(one.span, probe)) {
            depth = std::max(depth, one.depth + 1);
        }
    }
    return locateAtDepth(range, depth);
}

Location MappedText::locateInUserFiles(Span range) const {
    Location found = locate(range);
    for (const Substitution& one : std::views::reverse(substitutions_)) {
        if (isBuiltIn(found.file) && encloses(one.span, range) && one.span.size() > 0) {
            found = one.reference;
        }
    }
    return found;
}

std::optional<Location> MappedText::locateExactly(Span range) const {
    const auto piece = pieceAt(range.begin);
    if (piece == pieces_.end() || !isCopy(*piece) || !encloses(piece->span, range) || !piece->source.file) {
        return std::nullopt;
    }
    Location source = sourceOf(*piece, range);
    return equalsIgnoringCase(source.span.in(source.file->text()), range.in(text_)) ? std::optional(std::move(source))
                                                                                    : std::nullopt;
}

std::optional<std::uint32_t> MappedText::find(const SourceFile& file, std::uint32_t offset) const {
    for (const Piece& piece : pieces_) {
        if (piece.source.file.get() == &file && piece.source.span.contains(offset)) {
            return piece.span.begin + (isCopy(piece) ? offset - piece.source.span.begin : 0);
        }
    }
    for (const Substitution& one : substitutions_) {
        if (one.reference.file.get() == &file && one.reference.span.contains(offset)) {
            return one.span.begin;
        }
    }
    return std::nullopt;
}

const MappedText::Substitution* MappedText::substitutionOf(Span range) const {
    const std::string_view wanted = trim(range.in(text_));
    const auto found = std::ranges::find_if(substitutions_, [&](const Substitution& one) {
        const std::string_view held = trim(one.span.in(text_));
        return !held.empty() && held.data() == wanted.data() && held.size() == wanted.size();
    });
    return found == substitutions_.end() ? nullptr : &*found;
}

Span MappedText::spanOf(std::string_view part) const {
    if (part.data() == nullptr) {
        return {whole().end, whole().end};
    }
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    return Span::between(begin, begin + part.size());
}

void MappedText::appendSlice(const MappedText& other, Span range) {
    const std::int64_t shift = std::ssize(text_) - range.begin;
    text_ += range.in(other.text_);
    for (auto piece = other.pieceAt(range.begin); piece != other.pieces_.end(); ++piece) {
        const Span inside{std::max(piece->span.begin, range.begin), std::min(piece->span.end, range.end)};
        // Even an empty text keeps one piece, so that it has a place.
        if (inside.begin < inside.end || (pieces_.empty() && inside.begin == inside.end)) {
            pieces_.push_back({shifted(inside, shift), sourceOf(*piece, inside)});
        }
        if (piece->span.end >= range.end) {
            break;
        }
    }
}

MappedText MappedText::slice(Span range) const {
    MappedText part;
    part.appendSlice(*this, range);
    int cutThrough = 0;
    for (const Substitution& one : substitutions_) {
        if (encloses(range, one.span)) {
            cutThrough = part.substitutions_.empty() ? one.depth : std::min(cutThrough, one.depth);
            part.substitutions_.push_back(
                {shifted(one.span, -std::int64_t{range.begin}), one.name, one.reference, one.depth - cutThrough});
        }
    }
    return part;
}

void MappedText::append(const Location& copied) {
    const std::size_t begin = text_.size();
    text_ += copied.span.in(copied.file->text());
    pieces_.push_back({Span::between(begin, text_.size()), copied});
}

void MappedText::append(const MappedText& more) {
    for (const Substitution& one : more.substitutions_) {
        substitutions_.push_back({shifted(one.span, std::ssize(text_)), one.name, one.reference, one.depth});
    }
    appendSlice(more, more.whole());
}

void MappedText::dropLast() {
    text_.pop_back();
    Piece& last = pieces_.back();
    last.source.span.end -= isCopy(last) ? 1 : 0;
    if (--last.span.end == last.span.begin && pieces_.size() > 1) {
        pieces_.pop_back();
    }
}

void MappedText::substitute(Span range, std::string name, const MappedText& value) {
    const std::int64_t growth = std::ssize(value.text_) - range.size();
    Substitution added{{range.begin, range.begin + value.whole().end}, std::move(name), locate(range), 0};

    // Macros that helped to spell the reference, as in `$($(X)_START)`, go with it.
    std::erase_if(substitutions_, [&](const Substitution& one) {
        return (one.span.begin > range.begin && one.span.begin < range.end) ||
               (one.span.end > range.begin && one.span.end < range.end);
    });
    std::size_t position = 0;
    for (Substitution& one : substitutions_) {
        if (one.span.begin >= range.end) {
            one.span = shifted(one.span, growth);
            continue;
        }
        ++position;
        if (one.span.end >= range.end) {
            one.span.end = shifted(one.span, growth).end;
            added.depth = one.depth + 1;
        }
    }
    std::vector<Substitution> inserted{added};
    for (const Substitution& one : value.substitutions_) {
        inserted.push_back({shifted(one.span, range.begin), one.name, one.reference, one.depth + added.depth + 1});
    }
    substitutions_.insert(substitutions_.begin() + static_cast<std::ptrdiff_t>(position),
                          std::make_move_iterator(inserted.begin()), std::make_move_iterator(inserted.end()));

    // Pieces that end before the reference stay as they are.
    const auto firstChanged = pieceAt(range.begin);
    const std::uint32_t kept = firstChanged->span.begin;
    MappedText tail;
    tail.appendSlice(*this, {kept, whole().end});
    pieces_.erase(firstChanged, pieces_.end());
    text_.resize(kept);
    appendSlice(tail, {0, range.begin - kept});
    appendSlice(value, value.whole());
    appendSlice(tail, {range.end - kept, tail.whole().end});
}

std::size_t MappedText::beginSubstitution(std::string name, Location reference, int depth) {
    substitutions_.push_back({{whole().end, whole().end}, std::move(name), std::move(reference), depth});
    return substitutions_.size() - 1;
}

void MappedText::endSubstitution(std::size_t index) {
    substitutions_[index].span.end = whole().end;
}

} // namespace matchbook::config
