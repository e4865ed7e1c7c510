// A projection in metres, for a floor plan drawn from a corner, as in a picture of diamonds.
// args: metres: the side of one diamond; pixels: its width in the picture

/** @type {import("./referee").ToPlaceHook} */
export const toPlace = ({ pixel, width, args: { metres = 2, pixels = 64 } }) => {
  const across = (pixel.x - width / 2) / pixels;
  const down = (2 * pixel.y) / pixels;
  return { x: (down + across) * metres, y: (down - across) * metres };
};

/** @type {import("./referee").ToPixelHook<import("./referee").Point>} */
export const toPixel = ({ place, width, args: { metres = 2, pixels = 64 } }) => ({
  x: width / 2 + (((place.x - place.y) / metres) * pixels) / 2,
  y: (((place.x + place.y) / metres) * pixels) / 4,
});
