import { Code, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import type { Block, ReportDocument, Text as TextBlock } from "../../../core/figures/document.ts";
import { Columns, DocumentTable, Notes, Plot, Stats } from "../../kit/index.ts";

/** A figure's height on paper is in points. Its card adds a heading and a legend. */
const PIXELS_A_POINT = 1.3;
const CARD_PIXELS = 70;

/** The document that every format is written from, drawn with the window's own plots and tables. */
export function Preview({ document: { title, subtitle, sections } }: { document: ReportDocument }): ReactNode {
  return (
    <Stack
      component="article"
      aria-label="Preview"
      tabIndex={0}
      gap="sm"
      w="100%"
      maw={1040}
      mx="auto"
      style={{ overflowWrap: "anywhere" }}
    >
      <div>
        <Title order={2} fz={22}>
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {subtitle}
        </Text>
      </div>
      {sections.map((section) => (
        <Stack component="section" key={section.title} gap="sm" mt="xs">
          <Title order={2} fz={17}>
            {section.title}
          </Title>
          {section.blocks.map((block, at) => (
            <BlockView key={at} block={block} />
          ))}
        </Stack>
      ))}
    </Stack>
  );
}

function BlockView({ block }: { block: Block }): ReactNode {
  switch (block.kind) {
    case "text":
      return <Paragraph {...block} />;
    case "headlines":
      return <Stats stats={block.items.map(({ label, value, detail }) => ({ label, value, note: detail }))} />;
    case "table":
      return <DocumentTable key={block.title} table={block} />;
    case "figures":
      return (
        <Columns>
          {block.figures.map((figure) => (
            <Plot key={figure.title} figure={figure} height={PIXELS_A_POINT * block.height + CARD_PIXELS} />
          ))}
        </Columns>
      );
  }
}

function Paragraph({ text, tone }: TextBlock): ReactNode {
  if (tone === "warning") return <Notes notes={[text]} warning />;
  if (tone === "code")
    return (
      <Code block style={{ whiteSpace: "pre-wrap" }}>
        {text}
      </Code>
    );
  return (
    <Text size={tone === "lead" ? "lg" : tone === "note" ? "xs" : "sm"} c={tone === "note" ? "dimmed" : undefined}>
      {text}
    </Text>
  );
}
