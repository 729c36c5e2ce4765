<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.rules.FourInARow">
  <implementation class="specimen.rules.FourInARow"/>
  <service><provide interface="gomoku.api.rules.RuleSet"/></service>
</scr:component>
