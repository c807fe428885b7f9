#include "cli/files/log_files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "cli/files/unpack.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

namespace fs = std::filesystem;

LogFile unreadable(const std::string& path, const std::string& cause) {
  return {.name = detail::printable(path), .fault = record::Damage{"", cause}};
}

bool is_hidden(const fs::path& path) {
  return std::ranges::any_of(path, [](const fs::path& part) {
    return (part.string().starts_with('.') && part != ".") || part == "__MACOSX";
  });
}

bool is_document(const fs::path& path) {
  const std::string name = detail::ascii_lower(path.filename().string());
  return name.starts_with("readme") || name.starts_with("license") || name.ends_with(".md");
}

class Finder {
 public:
  Finder(std::istream& standard_input, const LogVisitor& visitor)
      : input_(standard_input), visitor_(visitor) {}

  void visit(const std::string& path) {
    std::error_code failure;
    if (path == "-") return read(input_, path);
    const fs::file_status status = fs::status(path, failure);
    if (fs::is_directory(status)) return visit_folder(path);
    const bool is_link =
        path.starts_with("http:") || path.starts_with("https:") || path.find("#json=") != std::string::npos;
    if (is_link && !fs::exists(status)) return visitor_.on_log({"the link", path});
    visit_file(path);
  }

 private:
  void skip(const std::string& path, const char* why) const {
    visitor_.on_note("skipped " + detail::printable(path) + ", which is " + why);
  }

  /// A folder stands for every file below it that is not hidden, in order of name.
  void visit_folder(const std::string& top) {
    std::vector<std::string> files;
    for (std::vector<std::string> folders{top}; !folders.empty();) {
      const std::string folder = std::move(folders.back());
      folders.pop_back();
      std::error_code failure;
      for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::end(entry);
           entry.increment(failure)) {
        std::error_code unknown;
        if (is_hidden(entry->path().filename())) continue;
        if (is_document(entry->path()) && entry->is_regular_file(unknown)) {
          skip(entry->path().string(), "no log");
        } else if (entry->is_directory(unknown) && entry->is_symlink(unknown)) {
          skip(entry->path().string(), "a link to a folder and could loop");
        } else if (entry->is_other(unknown)) {
          skip(entry->path().string(), "no plain file");
        } else {
          (entry->is_directory(unknown) ? folders : files).push_back(entry->path().string());
        }
      }
      if (failure) files.push_back(folder);
    }
    if (files.empty()) throw Error(ErrorCode::BadRequest, "cannot find logs in " + detail::printable(top));
    std::ranges::sort(files);
    std::ranges::for_each(files, [&](const std::string& file) { visit_file(file); });
  }

  void visit_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (file) return read(file, path);
    visitor_.on_log(unreadable(path, "the file cannot be read: " + std::generic_category().message(errno)));
  }

  void read(std::istream& in, const std::string& path) {
    std::string bytes;
    std::error_code failure;
    // Reading a little past the limit is enough for the log to be refused.
    for (std::array<char, 32768> block; in && bytes.size() <= record::max_log_bytes;) {
      bytes.append(block.data(), static_cast<std::size_t>(in.read(block.data(), block.size()).gcount()));
      // A zip that is a plain file is read in place, so it may have any size.
      if (is_zip(bytes) && &in != &input_ && fs::is_regular_file(path, failure))
        return unzip(path, std::nullopt);
    }
    if (!in && !in.eof()) return visitor_.on_log(unreadable(path, "the file cannot be read"));
    if (is_zip(bytes) && bytes.size() <= record::max_log_bytes) return unzip(path, bytes);
    visitor_.on_log({detail::printable(path), std::move(bytes)});
  }

  void unzip(const std::string& path, std::optional<std::string_view> bytes) const {
    bool any = false;
    const bool whole =
        for_each_in_zip(path, bytes, [&](const std::string& entry, std::optional<std::string> content) {
          const std::string name = path + '/' + entry;
          if (entry.ends_with('/') || is_hidden(entry)) return;
          if (is_document(entry)) return skip(name, "no log");
          any = true;
          visitor_.on_log(
              content ? LogFile{detail::printable(name), std::move(*content)}
                      : unreadable(name,
                                   "this part of the zip is corrupt, encrypted or packed in an unusual way"));
        });
    if (!whole || !any)
      visitor_.on_log(unreadable(path, whole ? "the zip holds no log" : "the zip is cut off or corrupt"));
  }

  std::istream& input_;
  const LogVisitor& visitor_;
};

}  // namespace

void for_each_log(const std::vector<std::string>& paths, std::istream& standard_input,
                  const LogVisitor& visitor) {
  if (std::ranges::count(paths, "-") > 1)
    throw Error(ErrorCode::BadRequest, "standard input can be read only once");
  Finder finder(standard_input, visitor);
  for (const std::string& path : paths) {
    finder.visit(path);
  }
  if (paths.empty()) finder.visit("-");
}

std::vector<record::Game> read_games(const LogFile& file, const record::RuleOverride& override) {
  if (file.fault) return {{.damage = file.fault}};
  if (!is_gzip(file.bytes) || file.bytes.size() > record::max_log_bytes)
    return record::read_games(file.bytes, override);
  std::string text;
  const bool whole = gunzip(file.bytes, text);
  std::vector<record::Game> games = record::read_games(text, override);
  if (std::optional<record::Damage>& damage = games.back().damage; !whole && !(damage && damage->too_large))
    damage = {damage ? damage->round : "", "the gzip data is cut off or corrupt"};
  return games;
}

}  // namespace tenpai::cli
