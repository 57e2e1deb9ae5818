#include "config/file_parts.h"

#include <algorithm>

namespace matchbook::config {
namespace {

/// Where the last `count` folders of `folders`, which ends in a slash, begin.
std::size_t startOfLastFolders(std::string_view folders, std::ptrdiff_t count) {
    std::size_t begin = folders.size();
    for (; count > 0 && begin > 0; --count) {
        begin = folders.substr(0, begin - 1).rfind('/') + 1;
    }
    return begin;
}

} // namespace

std::string fileParts(std::string_view path, std::string_view options) {
    const auto has = [&](char option) { return options.find(option) != options.npos; };
    if (path.size() >= 2 && (path.front() == '"' || path.front() == '\'') && path.back() == path.front()) {
        path = path.substr(1, path.size() - 2);
    }
    std::string text(path);
    if (has('u')) {
        std::ranges::replace(text, '\\', '/');
    } else if (has('w')) {
        std::ranges::replace(text, '/', '\\');
    }
    const std::size_t name = text.rfind('/') + 1;
    const std::size_t dot = text.rfind('.');
    const std::size_t extension = dot == text.npos || dot <= name ? text.size() : dot;

    // The result is one stretch of the path, from the first part asked for to the last.
    std::size_t begin = 0;
    if (has('d')) {
        begin = startOfLastFolders(std::string_view(text).substr(0, name), std::ranges::count(options, 'd'));
    } else if (!has('p') && has('n')) {
        begin = name;
    } else if (!has('p') && has('x')) {
        begin = std::min(extension + (has('b') ? 1 : 0), text.size());
    }
    std::size_t end = text.size();
    if (!has('x') && has('n')) {
        end = extension;
    } else if (!has('x') && (has('p') || has('d'))) {
        end = name - (has('b') && name > begin ? 1 : 0);
    }
    const std::string quote = !has('q') ? "" : has('a') ? "'" : "\"";
    return quote + text.substr(begin, end - begin) + quote;
}

} // namespace matchbook::config
