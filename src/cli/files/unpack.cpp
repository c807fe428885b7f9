#include "cli/files/unpack.hpp"

#include <minizip/unzip.h>
#include <zlib.h>

#include <array>
#include <fstream>
#include <memory>
#include <utility>

namespace tenpai::cli {
namespace {

using Block = std::array<char, 32768>;

/// The entry's checksum is tested as it closes.
std::string read_from_entry(unzFile zip) {
  Block block;
  const int size = unzReadCurrentFile(zip, block.data(), block.size());
  if (size < 0 || (size == 0 && unzCloseCurrentFile(zip) != UNZ_OK))
    throw Error(ErrorCode::BadLog, "this part of the zip is corrupt, encrypted or packed in an unusual way");
  return {block.data(), static_cast<std::size_t>(size)};
}

class Inflater {
 public:
  explicit Inflater(Stream packed) : packed_(std::move(packed)) {
    if (inflateInit2(&stream_, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
    feed();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::string next() {
    Block block;
    stream_.next_out = reinterpret_cast<Bytef*>(block.data());
    stream_.avail_out = block.size();
    while (stream_.avail_out == block.size()) {
      if (stream_.avail_in == 0) {
        packed_.start = packed_.rest ? packed_.rest() : "";
        if (packed_.start.empty()) packed_.rest = nullptr;
        feed();
      }
      // A gzip file may be several streams in a row, and end in zeros.
      if (status_ == Z_STREAM_END && (stream_.avail_in == 0 || *stream_.next_in == 0)) return {};
      if (status_ == Z_STREAM_END) status_ = inflateReset(&stream_);
      if (status_ != Z_OK) throw Error(ErrorCode::BadLog, "the packed data is cut off or corrupt");
      status_ = inflate(&stream_, Z_NO_FLUSH);
    }
    return {block.data(), block.size() - stream_.avail_out};
  }

 private:
  void feed() {
    stream_.next_in = reinterpret_cast<Bytef*>(packed_.start.data());
    stream_.avail_in = static_cast<uInt>(packed_.start.size());
  }

  Stream packed_;
  z_stream stream_{};
  int status_ = Z_OK;
};

/// Bytes as a file for minizip to read.
struct MemoryFile {
  std::string_view bytes;
  std::size_t at = 0;

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def file{};
    file.opaque = this;
    file.zopen64_file = [](voidpf self, const void* /*name*/, int /*mode*/) { return self; };
    file.zread_file = [](voidpf self, voidpf /*stream*/, void* out, uLong size) {
      auto& [all, from] = *static_cast<MemoryFile*>(self);
      const std::size_t copied = all.copy(static_cast<char*>(out), size, from);
      from += copied;
      return static_cast<uLong>(copied);
    };
    file.ztell64_file = [](voidpf self, voidpf /*stream*/) -> ZPOS64_T {
      return static_cast<MemoryFile*>(self)->at;
    };
    file.zseek64_file = [](voidpf self, voidpf /*stream*/, ZPOS64_T offset, int origin) -> long {
      auto& [all, from] = *static_cast<MemoryFile*>(self);
      offset += origin == ZLIB_FILEFUNC_SEEK_END ? all.size() : origin == ZLIB_FILEFUNC_SEEK_CUR ? from : 0;
      if (offset > all.size()) return -1;
      from = offset;
      return 0;
    };
    file.zclose_file = file.zerror_file = [](voidpf /*self*/, voidpf /*stream*/) { return 0; };
    return file;
  }
};

/// A zip ends in a record of its entries. Without it, minizip-ng would open what is left and say nothing.
bool has_end_record(const std::string& path, std::optional<std::string_view> bytes) {
  constexpr std::size_t longest_record = 22 + 65'535;
  std::string tail;
  if (!bytes) {
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    tail.resize(std::min<std::size_t>(std::max<std::streamoff>(file.tellg(), 0), longest_record));
    file.seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
  }
  const std::string_view end = bytes.value_or(tail);
  return end.substr(end.size() - std::min(end.size(), longest_record)).find("PK\5\6") !=
         std::string_view::npos;
}

}  // namespace

void Stream::read_ahead(std::size_t bytes) {
  try {
    while (rest && start.size() < bytes) {
      const std::string piece = rest();
      if (piece.empty()) rest = nullptr;
      start += piece;
    }
  } catch (const Error& error) {
    rest = [error]() -> std::string { throw Error(error); };
  }
}

Stream gunzip(Stream packed) {
  return {.rest = [inflater = std::make_shared<Inflater>(std::move(packed))] { return inflater->next(); }};
}

bool for_each_in_zip(const std::string& path, std::optional<std::string_view> bytes,
                     const std::function<void(const std::string&, Stream)>& visit) {
  MemoryFile in_memory{bytes.value_or("")};
  zlib_filefunc64_def functions = in_memory.functions();
  const std::unique_ptr<void, int (*)(unzFile)> zip(
      bytes ? unzOpen2_64(path.c_str(), &functions) : unzOpen64(path.c_str()), unzClose);
  if (!zip || !has_end_record(path, bytes)) return false;
  int status = unzGoToFirstFile(zip.get());
  for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
    std::array<char, 1024> name{};
    if (unzGetCurrentFileInfo64(zip.get(), nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
        UNZ_OK)
      return false;
    // An entry that does not open cannot be read, which is where the fault is told.
    unzCloseCurrentFile(zip.get());
    unzOpenCurrentFile(zip.get());
    visit(name.data(), {.rest = [&] { return read_from_entry(zip.get()); }});
  }
  return status == UNZ_END_OF_LIST_OF_FILE;
}

}  // namespace tenpai::cli
