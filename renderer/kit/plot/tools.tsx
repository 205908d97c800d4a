import { Menu } from "@mantine/core";
import { IconDownload, IconZoomIn, IconZoomOut, IconZoomReset } from "@tabler/icons-react";
import { memo, type ReactNode, type RefObject } from "react";
import type { Figure } from "../../../core/figures/figure.ts";
import { IconButton } from "../icon-button.tsx";
import { notifyFailure } from "../notify.ts";
import type { Geometry } from "./geometry.ts";
import { saveImage } from "./save-image.ts";
import type { DepthView } from "./use-depth-view.ts";

interface ToolsProps {
  /** Null where the figure is no log. */
  zoomed: boolean | null;
  /** Read when a button is pressed, so that the buttons are not drawn again at every step of a zoom. */
  latest: RefObject<{ view: DepthView; drawn: Figure; geometry: Geometry }>;
}

export const Tools = memo(function Tools({ zoomed, latest }: ToolsProps): ReactNode {
  const save = (format: "png" | "svg"): void =>
    void saveImage(latest.current.drawn, latest.current.geometry, format).catch(notifyFailure);
  return (
    <>
      {zoomed !== null && (
        <>
          <IconButton icon={IconZoomIn} label="Zoom in" hint="+" onClick={() => latest.current.view.zoom(0.5)} />
          <IconButton
            icon={IconZoomOut}
            label="Zoom out"
            hint="−"
            disabled={!zoomed}
            onClick={() => latest.current.view.zoom(2)}
          />
          <IconButton
            icon={IconZoomReset}
            label="Show all depths"
            hint="0"
            disabled={!zoomed}
            onClick={() => latest.current.view.reset()}
          />
        </>
      )}
      <Menu position="bottom-end">
        <Menu.Target>
          <IconButton icon={IconDownload} label="Save this plot" />
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => save("png")}>Save as PNG</Menu.Item>
          <Menu.Item onClick={() => save("svg")}>Save as SVG</Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </>
  );
});
