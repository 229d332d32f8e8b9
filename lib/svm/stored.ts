import { type Classifier, LinearClassifier } from "./choice.js";
import { HashedWeights, type HashedWeightsData } from "./hashed-weights.js";
import { KernelClassifier, type KernelClassifierData } from "./kernel/classifier.js";
import { WeightTable, type WeightTableData } from "./weights.js";

export type WeightsData = WeightTableData | HashedWeightsData;
export type ClassifierData = { kind: "linear"; weights: WeightsData } | KernelClassifierData;

export function openClassifier(data: ClassifierData): Classifier {
  if (data.kind !== "linear") return new KernelClassifier(data);
  return new LinearClassifier(
    "table" in data.weights ? new HashedWeights(data.weights) : new WeightTable(data.weights),
  );
}
