// A sea chart's projection, on which a compass course is a straight line.
// args: west, east, south, north: the picture's edges, in degrees

const RADIANS = Math.PI / 180;

/** @param {number} latitude */
const stretched = (latitude) => Math.asinh(Math.tan(latitude * RADIANS));

/** @param {import("./referee").Args} args */
function edges({ west = -180, east = 180, south = -80, north = 80 }) {
  return { west, east, top: stretched(north), bottom: stretched(south) };
}

/** @type {import("./referee").ToPlaceHook} */
export const toPlace = ({ pixel, width, height, args }) => {
  const { west, east, top, bottom } = edges(args);
  const up = top + ((bottom - top) * pixel.y) / height;
  return {
    longitude: west + ((east - west) * pixel.x) / width,
    latitude: Math.atan(Math.sinh(up)) / RADIANS,
  };
};

/** @type {import("./referee").ToPixelHook<import("./referee").Degrees>} */
export const toPixel = ({ place, width, height, args }) => {
  const { west, east, top, bottom } = edges(args);
  return {
    x: ((place.longitude - west) / (east - west)) * width,
    y: ((stretched(place.latitude) - top) / (bottom - top)) * height,
  };
};
