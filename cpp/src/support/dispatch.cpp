// Selects the kernel library for the CPU.
#include <cstdlib>
#include <string_view>

#include "autoaam/matrix.hpp"
#include "network_kernels.hpp"

#ifdef AUTOAAM_HAS_AVX2
#include <cpuid.h>
#endif

namespace autoaam {

namespace {

struct KernelSet {
  const kernels::Table* table;
  const kernels::NetworkTable* network_table;
};

#ifdef AUTOAAM_HAS_AVX2
struct CpuSupport {
  bool avx2 = false;
  bool avx512 = false;
};

// __builtin_cpu_supports needs a run-time library that Clang does not link on Windows.
CpuSupport detect_cpu_support() {
  const auto has_bits = [](unsigned value, unsigned mask) { return (value & mask) == mask; };
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx) == 0 ||
      !has_bits(ecx, bit_OSXSAVE | bit_AVX | bit_FMA) ||
      __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) == 0) {
    return {};
  }
  // XCR0 has a bit for each kind of register that the operating system saves.
  constexpr unsigned avx_registers = 0x06, avx512_registers = 0xE6;
  unsigned xcr0 = 0;
  __asm__ volatile("xgetbv" : "=a"(xcr0), "=d"(edx) : "c"(0));
  return {.avx2 = has_bits(xcr0, avx_registers) && has_bits(ebx, bit_AVX2),
          .avx512 = has_bits(xcr0, avx512_registers) &&
                    has_bits(ebx, bit_AVX512F | bit_AVX512DQ | bit_AVX512VL | bit_AVX512BW)};
}
#endif

KernelSet select_kernel_set() {
#ifdef AUTOAAM_HAS_AVX2
  const char* variable = std::getenv("AUTOAAM_KERNELS");
  const std::string_view widest_allowed = variable == nullptr ? "" : variable;
  const CpuSupport support = detect_cpu_support();
  if (support.avx2 && widest_allowed != "baseline") {
#ifdef AUTOAAM_HAS_AVX512
    if (support.avx512 && widest_allowed != "avx2")
      return {autoaam_kernels_avx512(), autoaam_kernels_avx512_network()};
#endif
    return {autoaam_kernels_avx2(), autoaam_kernels_avx2_network()};
  }
#endif
  return {autoaam_kernels_baseline(), autoaam_kernels_baseline_network()};
}

const KernelSet& get_kernel_set() {
  static const KernelSet kernel_set = select_kernel_set();
  return kernel_set;
}

}  // namespace

const kernels::Table& kernels::get_table() { return *get_kernel_set().table; }

const kernels::NetworkTable& kernels::get_network_table() {
  return *get_kernel_set().network_table;
}

const char* kernel_name() { return kernels::get_table().name; }

}  // namespace autoaam
