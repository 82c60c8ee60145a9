// Follows a model through raw 8-bit frames on standard input, and prints a line for each frame:
// whether the object was found, the RMS error, and the model's points.
//
//   ffmpeg -i clip.mp4 -f rawvideo -pix_fmt gray - | fit_frames model.aam 640 480
//   ffmpeg -i clip.mp4 -f rawvideo -pix_fmt rgb24 - | fit_frames model.aam 640 480 rgb
#include <autoaam/autoaam.hpp>
#include <cstdio>
#include <string>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char** argv) try {
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);  // text mode would alter or stop at some pixel values
#endif
  const bool colour = argc == 5 && std::string(argv[4]) == "rgb";
  if (argc != 4 && !colour)
    throw autoaam::Error("usage: fit_frames MODEL WIDTH HEIGHT [rgb] < FRAMES");
  autoaam::Tracker tracker(autoaam::Model::load(argv[1]));
  const int width = std::stoi(argv[2]);
  const int height = std::stoi(argv[3]);

  std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * height * (colour ? 3 : 1));
  const auto frame =
      autoaam::ImageView::packed(pixels.data(), width, height, autoaam::PixelType::uint8,
                                 colour ? autoaam::ChannelOrder::rgb : autoaam::ChannelOrder::grey);
  while (std::fread(pixels.data(), pixels.size(), 1, stdin) == 1) {
    const autoaam::Fit fit = tracker.track(frame);
    std::printf("%d %.9g", fit.found ? 1 : 0, fit.rms_error);
    for (const autoaam::Point point : fit.points) std::printf(" %.9g %.9g", point.x, point.y);
    std::printf("\n");
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
