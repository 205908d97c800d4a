import * as z from "zod";

// Zod otherwise tries to compile its schemas, which the content security policy forbids.
z.config({ jitless: true });
