#include "process.hpp"

#include "lock.hpp"

namespace tenpai::python {
namespace {

/// Passes each call on to `tenpai._process.Process`.
class Subprocess : public match::Process {
 public:
  explicit Subprocess(nb::object process) : process_(std::move(process)) {}
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;

  ~Subprocess() override {
    const Relocked locked;
    try {
      call_with_wait("finish", {});
    } catch (nb::python_error& error) {
      error.discard_as_unraisable(process_);
    }
    process_.reset();
  }

  void write(const std::string& text) override {
    const Relocked locked;
    call_back(process_.attr("write"), nb::bytes(text.data(), text.size()));
  }

  std::optional<std::string> read(std::chrono::milliseconds wait) override {
    const Relocked locked;
    const nb::object output = call_with_wait("read", wait);
    if (output.is_none()) return std::nullopt;
    const auto bytes = nb::borrow<nb::bytes>(output);
    return std::string(bytes.c_str(), bytes.size());
  }

  std::optional<int> finish(std::chrono::milliseconds wait) override {
    const Relocked locked;
    const nb::object status = call_with_wait("finish", wait);
    if (status.is_none()) return std::nullopt;
    // Windows has statuses that only fit unsigned.
    return static_cast<int>(nb::cast<std::int64_t>(status));
  }

 private:
  nb::object call_with_wait(const char* method, std::chrono::duration<double> wait) const {
    return call_back(process_.attr(method), nb::float_(wait.count()));
  }

  nb::object process_;
};

}  // namespace

std::unique_ptr<match::Process> start_process(const std::string& command, match::Link link) {
  const Relocked locked;
  const nb::object process_class =
      nb::module_::import_("tenpai._process").attr(link == match::Link::Tcp ? "TcpProcess" : "Process");
  return std::make_unique<Subprocess>(call_back(process_class, nb::str(command.data(), command.size())));
}

}  // namespace tenpai::python
