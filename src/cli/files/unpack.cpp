#include "cli/files/unpack.hpp"

#include <minizip/unzip.h>
#include <zlib.h>

#include <array>
#include <cstdio>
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

unzFile open_zip(const std::string& path, std::optional<std::string_view> bytes) {
  if (!bytes) return unzOpen64(path.c_str());
  zlib_filefunc64_def in_memory;
  fill_fopen64_filefunc(&in_memory);
  in_memory.zopen64_file = [](voidpf /*opaque*/, const void* source, int /*mode*/) -> voidpf {
    const auto& text = *static_cast<const std::string_view*>(source);
    return fmemopen(const_cast<char*>(text.data()), text.size(), "rb");
  };
  return unzOpen2_64(&*bytes, &in_memory);
}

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
  const std::unique_ptr<void, int (*)(unzFile)> zip(open_zip(path, bytes), unzClose);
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
