// Times the C++ interface for features.py, on two RGB images from standard input.
#include <algorithm>
#include <autoaam/autoaam.hpp>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <string>

namespace {

template <class Action>
void report(const char* title, const Action& action) {
  std::chrono::duration<double> min_wall = std::chrono::hours(1);
  double min_cpu = min_wall.count();
  for (int i = 0; i < 5; ++i) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpu_start = std::clock();
    static_cast<void>(action());
    min_wall = std::min<decltype(min_wall)>(min_wall, std::chrono::steady_clock::now() - start);
    min_cpu = std::min(min_cpu, static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
  }
  std::printf("%s\t%g\t%g\n", title, min_wall.count(), min_cpu);
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace autoaam;
  if (argc != 4) throw Error("usage: one_image MODEL WIDTH HEIGHT < IMAGES");
  const Model model = Model::load(argv[1]);
  const int width = std::stoi(argv[2]);
  const int height = std::stoi(argv[3]);
  const std::size_t area = static_cast<std::size_t>(width) * height;
  std::vector<unsigned char> pixels(6 * area);
  if (std::fread(pixels.data(), pixels.size(), 1, stdin) != 1) throw Error("too few pixels");
  const auto image = [&](std::size_t i) {
    return ImageView::packed(&pixels[3 * area * i], width, height, PixelType::uint8,
                             ChannelOrder::rgb);
  };
  const Fitter fitter(model);
  const Fit first = fitter.fit(image(0));
  const Fit second = fitter.fit(image(1), first.shape);
  const Mesh& mesh = model.mesh;

  report("load the model", [&] { return Model::load(argv[1]); });
  report("create a fitter", [&] { return Fitter(model); });
  report("fit with a search", [&] { return fitter.fit(image(0)); });
  report("fit from the previous image", [&] { return fitter.fit(image(1), first.shape); });
  report("fit instances", [&] { return fit_instances(fitter, image(0)); });
  Tracker tracker(fitter);
  static_cast<void>(tracker.track(image(0)));
  report("track a still frame", [&] { return tracker.track(image(0)); });
  report("decode", [&] { return model.decode(first.code, width, height); });
  report("transfer 25 points",
         [&] { return mesh.place(second.shape, mesh.locate(first.shape, first.points)); });
  report("dense flow", [&] {
    std::vector<float> flow(2 * area);
    mesh.flow(first.shape, second.shape, width, height, flow);
    return flow;
  });
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
