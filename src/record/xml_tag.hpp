#pragma once

#include <optional>
#include <string_view>

namespace tenpai::record {

/// One tag of a flat list, which is all the XML that Tenhou writes. It points into the text.
struct XmlTag {
  std::string_view name;  ///< That of a closing tag starts with a slash.
  std::string_view attributes;

  /// Throws Error if the attributes are malformed.
  std::optional<std::string_view> attribute(std::string_view wanted) const;
};

/// Takes the next tag off the text, passing over comments. Throws Error if there is none, or it is broken.
XmlTag take_tag(std::string_view& text);

}  // namespace tenpai::record
