#include "cli/files/unpack.hpp"

#include <minizip/unzip.h>
#include <zlib.h>

#include <array>
#include <memory>

#include "record/log.hpp"

namespace tenpai::cli {
namespace {

using Block = std::array<char, 32768>;

std::optional<std::string> read_entry(unzFile zip) {
  if (unzOpenCurrentFile(zip) != UNZ_OK) return std::nullopt;
  std::string content;
  int size = 1;
  for (Block block; size > 0 && content.size() <= record::max_log_bytes;) {
    size = unzReadCurrentFile(zip, block.data(), block.size());
    if (size > 0) content.append(block.data(), static_cast<std::size_t>(size));
  }
  const bool sound = unzCloseCurrentFile(zip) == UNZ_OK && size >= 0;
  return sound ? std::optional(std::move(content)) : std::nullopt;
}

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

}  // namespace

bool gunzip(std::string_view bytes, std::string& text) {
  z_stream stream{};
  if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());
  int status = Z_OK;
  for (Block block; status == Z_OK && text.size() <= record::max_log_bytes;) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    text.append(block.data(), block.size() - stream.avail_out);
    // A gzip file may be several streams in a row.
    if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in != 0) status = inflateReset(&stream);
  }
  return status == Z_STREAM_END;
}

bool for_each_in_zip(const std::string& path, std::optional<std::string_view> bytes,
                     const std::function<void(const std::string&, std::optional<std::string>)>& visit) {
  MemoryFile in_memory{bytes.value_or("")};
  zlib_filefunc64_def functions = in_memory.functions();
  const std::unique_ptr<void, int (*)(unzFile)> zip(
      bytes ? unzOpen2_64(path.c_str(), &functions) : unzOpen64(path.c_str()), unzClose);
  if (!zip) return false;
  int status = unzGoToFirstFile(zip.get());
  for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
    std::array<char, 1024> name{};
    if (unzGetCurrentFileInfo64(zip.get(), nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
        UNZ_OK)
      return false;
    visit(name.data(), read_entry(zip.get()));
  }
  return status == UNZ_END_OF_LIST_OF_FILE;
}

}  // namespace tenpai::cli
