<!-- Lombardy poplar: triangular leaves on upswept twigs. -->
<spray length="0.8" aspect="0.8" twig_color="#6b5f45" flutter="20">
  <leaf outline="serrated" length="0.068" width="0.95" widest="0.24" point="1.6" teeth="16" tooth_depth="0.06" veins="5"
        stalk="0.55" color="#466a27" vein_color="#85994e" stalk_color="#868748"/>
  <twig thickness="0.008" wander="6">
    <shoots spacing="0.065" start="0.08" angle="40" length="0.6" bend="28"/>
    <shoots spacing="0.1" start="0.25" angle="34" length="0.38"/>
    <scatter at_tip="2" spacing="0.034" angle="52" angle_variation="30" tumble="45" gap="0.37" fold="8"/>
  </twig>
</spray>
