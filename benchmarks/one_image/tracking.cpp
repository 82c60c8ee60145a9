// For detection.py: tracks frames from standard input, and prints their points. The last line
// has the mean seconds to track a frame, to search one, and to search a blank one, which has no
// early end.
#include <algorithm>
#include <autoaam/autoaam.hpp>
#include <cstdio>
#include <ctime>
#include <string>

int main(int argc, char** argv) try {
  using namespace autoaam;
  if (argc != 5) throw Error("usage: tracking MODEL WIDTH HEIGHT CHANNELS < FRAMES");
  const Fitter fitter(Model::load(argv[1]));
  const int width = std::stoi(argv[2]);
  const int height = std::stoi(argv[3]);
  const int channels = std::stoi(argv[4]);
  std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * height * channels);
  const auto frame = ImageView::packed(pixels.data(), width, height, PixelType::uint8,
                                       channels == 3 ? ChannelOrder::rgb : ChannelOrder::grey);
  const auto now = [] { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; };

  Tracker tracker(fitter);
  double tracking = 0;
  double searching = 0;
  int frames = 0;
  int searches = 0;
  for (; std::fread(pixels.data(), pixels.size(), 1, stdin) == 1; ++frames) {
    const double start = now();
    const Fit fit = tracker.track(frame);
    tracking += now() - start;
    std::printf("%d", fit.found ? 1 : 0);
    for (const Point point : fit.points) std::printf(" %g %g", point.x, point.y);
    std::printf("\n");
    if (frames % 10 != 0) continue;
    searching -= now();
    static_cast<void>(fitter.fit(frame));
    searching += now();
    ++searches;
  }
  if (frames == 0) throw Error("there are no frames");
  std::ranges::fill(pixels, 128);
  const double start = now();
  for (int i = 0; i < searches; ++i) static_cast<void>(fitter.fit(frame));
  std::printf("%g %g %g\n", tracking / frames, searching / searches, (now() - start) / searches);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
