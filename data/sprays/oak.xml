<!-- English oak: lobed, almost stalkless leaves in rosettes at the ends of crooked twigs. -->
<spray length="0.8" twig_color="#51463a">
  <leaf outline="lobed" length="0.098" stalk="0.06" veins="0" color="#425f25" vein_color="#6f8540"/>
  <twig thickness="0.009" wander="20">
    <shoots spacing="0.075" start="0.1" angle="58" length="0.56"/>
    <shoots spacing="0.08" start="0.22" angle="54" length="0.44"/>
    <shoots spacing="0.06" start="0.3" angle="55" length="0.4"/>
    <scatter at_tip="4" spacing="0.04" reach="0.2" angle="75" gap="0.43" curl="30"/>
  </twig>
</spray>
